export { SecurityScreen as default } from "../features/security/security-screen.tsx";
