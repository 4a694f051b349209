export const en = {
  logIn: 'Log In',
  signUp: 'Sign Up',
  email: 'Email',
  password: 'Password',
  passwordHint: (least: number): string => `At least ${least} characters. A few words work well.`,
  username: 'Username',
  usernameHint: 'Other members see this. It need not be your real name.',
  inviteCode: 'Invite Code',
  invitationHint:
    "To protect our community, account creation requires an invitation. Ask an existing member to generate an invite link for you, or contact the administrators if you're interested in joining.",
  noAccount: 'Have an invite?',
  haveAccount: 'Already have an account?',
  loginFailed: 'Failed to login',
  registerFailed: 'Failed to register',
};
