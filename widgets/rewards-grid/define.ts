import { defineWidget } from "../runtime/define-widget.tsx";
import { rewardsGrid } from "./widget.ts";

defineWidget(rewardsGrid);
