import type { en } from './en';

export const es: typeof en = {
  title: 'Su cuenta',
  password: {
    title: 'Contraseña',
    current: 'Contraseña actual',
    new: 'Contraseña nueva',
    hint: (least) =>
      `Al menos ${least} caracteres. Al cambiarla se cierra la sesión en sus otros dispositivos.`,
    change: 'Cambiar contraseña',
    changed: 'Se cambió su contraseña',
    failed: 'No se pudo cambiar su contraseña',
    none: 'Usted entra con Google, así que esta cuenta no tiene contraseña.',
  },
  email: {
    verified: 'Verificado',
    unverified: 'Sin verificar',
    send: 'Enviar enlace de verificación',
    sent: 'El enlace va en camino. Ábralo con su sesión iniciada.',
    failed: 'No se pudo enviar el enlace',
  },
  data: {
    title: 'Sus datos',
    intro:
      'Puede llevarse una copia de todo lo que este sitio guarda sobre usted, o borrar su cuenta.',
    privacy: 'Qué guardamos y por cuánto tiempo',
    download: 'Descargar mis datos',
    downloadFailed: 'No se pudieron descargar sus datos',
  },
  deletion: {
    start: 'Eliminar mi cuenta',
    title: '¿Eliminar su cuenta?',
    warning:
      'Su nombre, su correo, las brigadas que organizó y todo lo que lo vincula con un reporte se borran de inmediato. Las alertas siguen hasta que vencen. Esto no se puede deshacer, y para volver necesitará otra invitación.',
    password: 'Su contraseña',
    keep: 'Conservar mi cuenta',
    confirm: 'Eliminar para siempre',
    done: 'Se eliminó su cuenta',
    failed: 'No se pudo eliminar su cuenta',
  },
};
