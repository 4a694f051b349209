import 'swagger-ui-dist/swagger-ui.css';
import type { SwaggerUIBundle as SwaggerUi } from 'swagger-ui-dist';
import bundleUrl from 'swagger-ui-dist/swagger-ui-bundle.js?url';

declare const SwaggerUIBundle: SwaggerUi;

// Swagger UI comes ready-built, so it is served as it is instead of being bundled again.
const script = document.createElement('script');
script.src = bundleUrl;
script.addEventListener('load', () =>
  SwaggerUIBundle({
    url: '/api/openapi.json',
    dom_id: '#api',
    deepLinking: true,
    filter: true,
    // By default it would send the document to an outside validator.
    validatorUrl: null,
  }),
);
document.head.append(script);
