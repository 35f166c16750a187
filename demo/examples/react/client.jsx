import { defineElements } from "players-club/elements";
import { hydrateRoot } from "react-dom/client";
import { App } from "./App.jsx";

const { club } = document.documentElement.dataset;
defineElements(club);
hydrateRoot(document, <App club={club} />);
