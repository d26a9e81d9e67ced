import "./styles/layout.css";
import "./styles/table.css";
import "./styles/charts.css";
import "./styles/views.css";
import { mount } from "../shared/mount";
import { Dashboard } from "./Dashboard";

mount("dashboard", Dashboard);
