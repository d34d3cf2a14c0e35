export { Button, IconButton } from "./Button";
export { Segmented, Select, Stepper, Switch, TextField } from "./fields";
export { Icon, type IconName } from "./Icon";
export { Notice, Spinner } from "./Notice";
export { Page, useTitle } from "./Page";
export { Row, Rows } from "./Rows";
export { ShareLink } from "./ShareLink";
export { Confirm, Sheet } from "./Sheet";
export { Toasts, toast } from "./Toasts";
