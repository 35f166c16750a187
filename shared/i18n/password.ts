const en = {
  current: "Current password",
  new: "New password",
  confirm: "Confirm password",
  invalid: "Enter valid password",
  missing: "Enter your password",
  tooLong: (most: number) => `Enter valid password, of at most ${most} characters`,
  mismatch: "New and Confirm Password do not match",
  same: "Your new password must differ from your current one.",
  strength: "Strength",
  strengths: { low: "Low", medium: "Medium", strong: "Strong" },
  length: "Minimum of 8 characters.",
  cases: "At least one lower and upper case alphabet.",
  signs: "At least one number and one special character.",
  met: "Done:",
  unmet: "Still needed:",
};

const es: typeof en = {
  current: "Contraseña actual",
  new: "Contraseña nueva",
  confirm: "Confirmar contraseña",
  invalid: "Escribe una contraseña válida",
  missing: "Escribe tu contraseña",
  tooLong: (most) => `Escribe una contraseña válida, de ${most} caracteres como máximo`,
  mismatch: "La contraseña nueva y su confirmación no coinciden",
  same: "La contraseña nueva debe ser distinta de la actual.",
  strength: "Seguridad",
  strengths: { low: "Baja", medium: "Media", strong: "Alta" },
  length: "Mínimo 8 caracteres.",
  cases: "Al menos una minúscula y una mayúscula.",
  signs: "Al menos un número y un carácter especial.",
  met: "Listo:",
  unmet: "Falta:",
};

export const passwordText = { en, es };
