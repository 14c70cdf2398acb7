import {
  Activity,
  FolderOpen,
  Inbox,
  KeyRound,
  type LucideIcon,
  MessagesSquare,
  Plug,
  Settings,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { ScreenId } from '../../main/ipc/types.ts';
import { AccessScreen } from '../screens/access/access-screen.tsx';
import { ActivityScreen } from '../screens/activity/activity-screen.tsx';
import { ConnectScreen } from '../screens/connect/connect-screen.tsx';
import { DiscussionsScreen } from '../screens/discussions/discussions-screen.tsx';
import { InboxScreen } from '../screens/inbox/inbox-screen.tsx';
import { ProjectsScreen } from '../screens/projects/projects-screen.tsx';
import { SettingsScreen } from '../screens/settings/settings-screen.tsx';

/** In the sidebar's order. */
export const screens: { id: ScreenId; icon: LucideIcon; Screen: ComponentType }[] = [
  { id: 'connect', icon: Plug, Screen: ConnectScreen },
  { id: 'projects', icon: FolderOpen, Screen: ProjectsScreen },
  { id: 'inbox', icon: Inbox, Screen: InboxScreen },
  { id: 'discussions', icon: MessagesSquare, Screen: DiscussionsScreen },
  { id: 'access', icon: KeyRound, Screen: AccessScreen },
  { id: 'activity', icon: Activity, Screen: ActivityScreen },
  { id: 'settings', icon: Settings, Screen: SettingsScreen },
];
