import { useEffect, useState } from "react";

/** A part of a widget that is loaded, with its styles, the first time that it is wanted. After a failure, a change of `isWanted` tries again. */
export function useOnDemand<Module extends { styles: string }>(
  load: () => Promise<Module>,
  isWanted: unknown,
  addStyles: (css: string) => void,
  onFailure?: () => void,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  const need = !module && isWanted;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new need starts a load
  useEffect(() => {
    if (!need) return;
    load().then((loaded) => {
      addStyles(loaded.styles);
      setModule(loaded);
    }, onFailure ?? console.error);
  }, [need]);
  return module;
}
