import type { en } from './en';

export const es: typeof en = {
  logIn: 'Iniciar sesión',
  signUp: 'Crear cuenta',
  email: 'Correo electrónico',
  password: 'Contraseña',
  passwordHint: (least) => `Al menos ${least} caracteres. Unas cuantas palabras funcionan bien.`,
  username: 'Nombre de usuario',
  usernameHint: 'Lo ven otros miembros. No tiene que ser su nombre real.',
  inviteCode: 'Código de invitación',
  invitationHint:
    'Para proteger a nuestra comunidad, se necesita una invitación para crear una cuenta. Pida a un miembro que le envíe un enlace de invitación, o comuníquese con los administradores si le interesa unirse.',
  noAccount: '¿Tiene una invitación?',
  haveAccount: '¿Ya tiene una cuenta?',
  loginFailed: 'No se pudo iniciar sesión',
  registerFailed: 'No se pudo crear la cuenta',
};
