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
};
