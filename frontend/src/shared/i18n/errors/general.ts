import type { fieldErrors, generalErrors } from '#common/api/general.errors.js';
import type { ErrorTexts } from '../error-texts';

export const texts: ErrorTexts<typeof generalErrors & typeof fieldErrors> = {
  es: {
    invalid_input: 'Faltan algunos datos o no son válidos',
    malformed_request: 'No se pudo leer la solicitud',
    too_deep: 'La solicitud tiene demasiados niveles',
    file_required: 'Adjunte un archivo',
    auth_required: 'Necesita iniciar sesión',
    forbidden: 'No tiene permiso para hacer eso',
    admin_only: 'No autorizado. Solo para administradores.',
    not_found: 'No se encontró',
    too_large: 'La solicitud es demasiado grande',
    rate_limited: 'Demasiados intentos. Espere un momento e intente de nuevo.',
    server_error: 'Algo falló de nuestro lado. Por favor, intente de nuevo.',
    unavailable: 'El servicio no está disponible por ahora. Intente de nuevo en un momento.',
    required: 'Este dato es obligatorio',
    invalid: 'Este dato no es válido',
    too_short: 'Es demasiado corto',
    too_long: 'Es demasiado largo',
    too_small: 'Es demasiado pequeño',
    too_big: 'Es demasiado grande',
    too_many: 'Son demasiados',
    invalid_characters: 'Contiene caracteres que no se pueden guardar',
    invalid_email: 'Escriba un correo electrónico válido',
    invalid_url: 'Escriba un enlace que empiece con http:// o https://',
    invalid_datetime: 'Fecha u hora no válida',
    nonexistent_time: 'Esa hora no existe: esa noche se adelanta el reloj',
    outside_region: 'Ese punto está fuera de la zona que cubre este sitio',
  },
};
