package droplint.client.instructions;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.hooks.Hooks;
import droplint.client.instructions.InstructionFile.Role;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the files that load without an event that their author counts on. */
final class TriggerCheck {
  private static final String ON_WRITE = "instructions.loadOnWrite";
  private static final String FIRES_HOOK = "instructions.agentsMdFiresHook";

  private TriggerCheck() {}

  static void checkWrites(Launch launch, Session session, Routes routes, Ledger ledger) {
    ClientData data = launch.data();
    List<Loaded> agentsFiles = nativeAgentsFiles(session);
    for (Loaded file : session.loaded()) {
      if (file.isAtStart() || file.reference() != null) {
        continue;
      }
      Span span = Span.firstLine(file.content().source());
      if (!file.isOwn(Role.AGENTS)) {
        if (!data.has(ON_WRITE)) {
          ledger.report(new MissesWrites(span, data.since(ON_WRITE), null));
        }
      } else if (Purpose.of(launch, file.owner(), file.content()) == Purpose.GUIDE) {
        boolean canImport = data.has(ON_WRITE) && isOnlyOneInFolder(file, agentsFiles);
        Route route = canImport ? routes.beside(file.owner(), file.content()) : null;
        ledger.report(new MissesWrites(span, null, route));
      }
    }
  }

  static void checkHooks(ClientData data, Session session, Hooks hooks, Ledger ledger) {
    if (data.has(FIRES_HOOK)) {
      return;
    }
    List<Path> missed = new ArrayList<>();
    for (Loaded file : nativeAgentsFiles(session)) {
      missed.add(file.path());
    }
    for (Span hook : missed.isEmpty() ? List.<Span>of() : hooks.declaredFor("InstructionsLoaded")) {
      ledger.report(new HookMissesAgentsMd(hook, List.copyOf(missed), data.since(FIRES_HOOK)));
    }
  }

  private static List<Loaded> nativeAgentsFiles(Session session) {
    List<Loaded> files = new ArrayList<>();
    for (Loaded file : session.loaded()) {
      if (file.isOwn(Role.AGENTS)) {
        files.add(file);
      }
    }
    return files;
  }

  /** In a session that starts in its folder, a new CLAUDE.md would shadow those below it. */
  private static boolean isOnlyOneInFolder(Loaded file, List<Loaded> agentsFiles) {
    for (Loaded other : agentsFiles) {
      if (!other.path().equals(file.path()) && other.path().startsWith(file.owner().folder())) {
        return false;
      }
    }
    return true;
  }
}
