export const VISIBLE_PASSWORD_FIELD = 'input[type=password]:visible';
