import { useEffect, useState } from "react";

/** A part of a widget that is loaded, with its styles, the first time that it is wanted. */
export function useOnDemand<Module extends { styles: string }>(
  load: () => Promise<Module>,
  isWanted: unknown,
  addStyles: (css: string) => void,
  onFailure?: () => void,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  const isNeeded = Boolean(isWanted) && !module;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new need starts a load
  useEffect(() => {
    if (!isNeeded) return;
    load().then((loaded) => {
      addStyles(loaded.styles);
      setModule(loaded);
    }, onFailure ?? console.error);
  }, [isNeeded]);
  return module;
}
