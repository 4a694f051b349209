import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { generalErrors } from '#common/api/general.errors.js';
import { logFailure } from '../log/log-failure.js';
import { ApiError } from './api-error.js';

function refusalOf(error: unknown): ApiError {
  if (!(error instanceof HttpException) || error.getStatus() >= 500) return ApiError.from(error);
  // The framework's own refusals: no such route, or a path that cannot be decoded.
  return error.getStatus() === 404
    ? ApiError.notFound()
    : new ApiError(generalErrors.malformed_request);
}

@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    const refusal = refusalOf(error);
    if (refusal !== error && refusal.status >= 500) {
      logFailure(error, 'A request failed', { route: request.endpoint?.path });
    }
    if (response.headersSent) {
      response.destroy();
      return;
    }
    if (refusal.retryAfterSeconds) response.setHeader('Retry-After', refusal.retryAfterSeconds);
    response
      .status(refusal.status)
      .type('json')
      .set('Cache-Control', 'no-store')
      .json(refusal.reply);
  }
}
