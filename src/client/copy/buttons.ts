import { LATEST } from "../../model/addresses.ts";
import { on } from "../dom.ts";
import { copy, toast } from "../toast.ts";
import { linkTo } from "./link.ts";

const pathOf = (button: Element) => button.closest("[data-field], [data-operation]")?.id ?? "";

on("click", "[data-copy-link]", (button) => copy(linkTo(pathOf(button), LATEST), "Link"));

on("click", "[data-copy-menu]", (button) =>
  import("./menu.ts").then(
    ({ openMenu }) => openMenu(button, pathOf(button)),
    () => toast("The menu could not be loaded. Check the connection and reload the page.", 6),
  ),
);
