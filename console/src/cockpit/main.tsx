import { mount } from "../shared/mount";

mount("cockpit", () => <main id="main" />);
