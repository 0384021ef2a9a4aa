import { useEffect } from "preact/hooks";
import { navigate, type ScreenProps } from "../../kit";

/** The short way into a room, which keeps its QR code coarse and its address easy to type. */
export default function Join({ route }: ScreenProps) {
  useEffect(() => navigate(["#/sentence/room", ...route.path].join("/"), { replace: true }), [route]);
  return null;
}
