export { default } from "priority-tree/ignition";
