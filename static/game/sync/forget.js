import { page } from "../page.js";
import { forgetAccount, link } from "./owner.js";

addEventListener("submit", () => link()?.account === page.account && forgetAccount());
