import type { ComponentProps, ReactNode } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  look?: "primary" | "quiet";
}

export function Button({ look, ...props }: ButtonProps): ReactNode {
  return <button type="button" part="button" className={`button ${look ?? ""}`} {...props} />;
}
