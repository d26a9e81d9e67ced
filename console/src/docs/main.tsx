import "./docs.css";
import { mount } from "../shared/mount";
import { Reference } from "./Reference";

mount("docs", Reference);
