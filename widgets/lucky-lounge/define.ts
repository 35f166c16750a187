import { defineWidget } from "../runtime/define-widget.tsx";
import { luckyLounge } from "./widget.ts";

defineWidget(luckyLounge);
