package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.hookschema.Declaration;
import droplint.client.hookschema.EntryIgnored;
import droplint.client.hookschema.HookEntry;
import droplint.client.hookschema.HookHost;
import droplint.client.hookschema.HookSchema;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsFile;
import droplint.client.skills.Definition;
import droplint.client.skills.Definitions;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers hooks from settings, plugins and frontmatter, and checks each that loads. */
public final class HookLoader {
  private static final int MAX_HOOKS_IN_FILE = 2000;

  private final Launch launch;
  private final ClientData data;
  private final Settings settings;
  private final Ledger ledger;
  private final List<Hook> hooks = new ArrayList<>();
  private final List<SwitchedOff> stoppedByVariable = new ArrayList<>();
  private final ProgramReader programs;

  private HookLoader(Launch launch, Settings settings, boolean knowsProject, Ledger ledger) {
    this.launch = launch;
    this.programs = new ProgramReader(launch, knowsProject);
    this.data = launch.data();
    this.settings = settings;
    this.ledger = ledger;
  }

  public static Hooks load(
      Launch launch,
      Settings settings,
      List<Plugin> plugins,
      Definitions definitions,
      Ledger ledger) {
    List<Site> sites = new ArrayList<>();
    for (SettingsFile file : settings.files()) {
      HookHost host = file.scope() == Scope.MANAGED ? HookHost.MANAGED_SETTINGS : HookHost.SETTINGS;
      sites.add(new Site(file.root(), host, file.scope(), null));
    }
    var files = new HookFiles(launch, ledger);
    for (Plugin plugin : plugins) {
      sites.addAll(files.sitesOf(plugin));
    }
    files.findUnreadInClaudeFolders(sites);
    return new HookLoader(launch, settings, true, ledger).load(sites, definitions);
  }

  /** One plugin's hooks, as they run in a project that is not known. */
  public static Hooks loadPlugin(
      Launch launch, Settings settings, Plugin plugin, Definitions definitions, Ledger ledger) {
    var files = new HookFiles(launch, ledger);
    List<Site> sites = files.sitesOf(plugin);
    files.findUnreadIn(plugin, sites);
    return new HookLoader(launch, settings, false, ledger).load(sites, definitions);
  }

  private Hooks load(List<Site> sites, Definitions definitions) {
    for (Site site : sites) {
      admit(site);
    }
    for (Definition definition : definitions.all()) {
      Site site = siteOf(definition);
      if (site != null) {
        admit(site);
      }
    }
    if (hooks.isEmpty()) {
      return new Hooks(List.of(), stoppedByVariable, data);
    }
    mergeTwins();
    checkFilters();
    GuardCheck.run(data, hooks, ledger);
    List<Hooks.Speaker> speakers = new ArrayList<>();
    for (Hook hook : hooks) {
      checkCommand(hook);
      Heard heard = Heard.of(launch, hook);
      report(heard.loss());
      speakers.add(new Hooks.Speaker(hook, heard));
    }
    return new Hooks(speakers, stoppedByVariable, data);
  }

  /** A plugin's subagent has no hooks, whatever it declares. */
  private static @Nullable Site siteOf(Definition definition) {
    Node keys = definition.frontmatter().keys();
    Plugin plugin = definition.plugin();
    Scope scope = plugin != null ? Scope.PLUGIN : definition.scope();
    Path root = plugin != null ? plugin.root() : PathText.folderOf(definition.source().path());
    return switch (definition.kind()) {
      case SKILL, COMMAND -> new Site(keys, HookHost.SKILL, scope, root);
      case SUBAGENT -> plugin != null ? null : new Site(keys, HookHost.SUBAGENT, scope, null);
      default -> null;
    };
  }

  private void admit(Site site) {
    Declaration declared = HookSchema.read(data, site.holder(), site.host());
    List<HookEntry> entries = declared.hooks();
    if (declared.discarded() != null) {
      if (declared.discarded().hooksOnly()) {
        ledger.report(declared.discarded());
        loseAll(entries, site, declared.discarded());
      }
      return;
    }
    for (EntryIgnored ignored : declared.ignored()) {
      ledger.lose(Item.Kind.HOOK, ignored.fault().event(), site.path(), ignored);
    }
    if (entries.isEmpty()) {
      return;
    }
    Switch off = Switch.stopping(site.scope(), settings, data);
    if (off != null) {
      Span key = Objects.requireNonNull(site.holder().entry("hooks")).keySpan();
      var cause = new SwitchedOff(key, entries.size(), off.name(), off.origin());
      if (off.isVariable()) {
        stoppedByVariable.add(cause);
      } else {
        ledger.report(cause);
      }
      loseAll(entries, site, cause);
    } else if (entries.size() > MAX_HOOKS_IN_FILE) {
      launch
          .workspace()
          .giveUp(site.path(), "it has more hooks than droplint's limit of " + MAX_HOOKS_IN_FILE);
    } else {
      add(entries, site);
    }
  }

  private void add(List<HookEntry> entries, Site site) {

    Map<String, GroupMatcher> matchers = new HashMap<>();
    for (HookEntry entry : entries) {
      GroupMatcher matcher = matchers.get(entry.matcher());
      if (matcher == null) {
        matcher = new GroupMatcher(entry.matcher(), data);
        matchers.put(entry.matcher(), matcher);
      }
      hooks.add(new Hook(entry, site, matcher, programs.read(entry, site)));
    }
  }

  private void loseAll(List<HookEntry> entries, Site site, Cause cause) {
    for (HookEntry entry : entries) {
      ledger.add(Item.lost(Item.Kind.HOOK, entry.name(), site.path(), cause));
    }
  }

  /** Of settings hooks with one command, only the last that matches runs. */
  private void mergeTwins() {
    Map<String, Hook> lastByKey = new HashMap<>();
    for (int i = hooks.size() - 1; i >= 0; i--) {
      Hook hook = hooks.get(i);
      String key = hook.mergeKey();
      Hook later = key == null ? null : lastByKey.get(key);
      if (later != null && later.matcher.covers(hook.matcher)) {
        hook.replacedBy = later;
      } else if (key != null) {
        lastByKey.put(key, hook);
      }
    }
  }

  private void checkFilters() {
    Hook previous = null;
    Cause groupIsDead = null;
    for (Hook hook : hooks) {
      if (previous == null || !previous.sharesGroupWith(hook)) {
        groupIsDead = MatcherCheck.run(data, hook, ledger);
      }
      previous = hook;
      hook.deadBecause = groupIsDead;
      DeadFilter condition =
          hook.entry.condition().isEmpty() ? null : ConditionCheck.run(data, hook);
      if (condition != null) {
        ledger.report(condition);
        hook.deadBecause = condition;
      }
      if (hook.matcher.isTooCostly()) {
        launch
            .workspace()
            .giveUp(
                hook.site.path(),
                "a hook's matcher is past droplint's limits of 10,000 characters, 200 groups and 50,000 steps");
      }
    }
  }

  private void checkCommand(Hook hook) {
    BrokenScript broken = ScriptCheck.run(launch, hook);
    if (broken != null) {
      ledger.report(broken);
      hook.deadBecause = broken;
    }
    report(PathCheck.relative(launch, settings, hook));
    report(PathCheck.unquoted(launch, hook));
    report(ShellCheck.bashism(hook));
    report(ShellCheck.unsetVariable(data, settings, hook));
  }

  private void report(@Nullable Cause cause) {
    if (cause != null) {
      ledger.report(cause);
    }
  }
}
