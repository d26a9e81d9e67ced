import { mount } from "../shared/mount";

mount("docs", () => <main id="main" />);
