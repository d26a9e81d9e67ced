import { mount } from "../shared/mount";

mount("dashboard", () => <main id="main" />);
