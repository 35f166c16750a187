import { defineWidget } from "../runtime/define-widget.tsx";
import { pointsStrip } from "./widget.ts";

defineWidget(pointsStrip);
