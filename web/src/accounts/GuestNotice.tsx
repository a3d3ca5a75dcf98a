import { useLocation } from "preact-iso";
import { site } from "../state/site";
import { returnTo } from "./links";

export function GuestNotice() {
  const { path } = useLocation();
  if (site.value?.account.role !== "guest") return null;
  return (
    <p class="notice">
      You are a guest, so your work is tied to this browser.{" "}
      <a href={`/sign-up${returnTo(path)}`}>Make an account</a> or{" "}
      <a href={`/sign-in${returnTo(path)}`}>sign in</a>, and it comes with you.
    </p>
  );
}
