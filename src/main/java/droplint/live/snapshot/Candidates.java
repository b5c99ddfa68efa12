package droplint.live.snapshot;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.mcp.Expansion;
import droplint.client.mcp.McpServer;
import droplint.client.mcp.ServerSelection;
import droplint.client.plugins.EnabledPlugins;
import droplint.client.plugins.Plugin;
import droplint.client.plugins.PluginFinder;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsLoader;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import droplint.workspace.Repository;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Turns the servers of a start, or a typed command, into something that can be asked. */
public final class Candidates {
  private static final Set<String> HTTP_TYPES = Set.of("http", "streamable-http");
  private static final Pattern BARE_WORD = Pattern.compile("[\\w@%+=:,./${}-]+");

  private final Launch launch;
  private final Settings settings;
  private final Map<String, String> environment;

  /** Takes the environment that servers inherit. */
  public Candidates(Launch launch, Map<String, String> environment) {
    this.launch = launch;
    this.settings = SettingsLoader.load(launch, new Ledger());
    this.environment = environment;
  }

  /** The servers that a session runs, then those of plugins written here. One name, one server. */
  public Map<String, McpServer> configured() {
    var ignored = new Ledger();
    List<Plugin> plugins = new ArrayList<>(EnabledPlugins.load(launch, settings, ignored));
    plugins.addAll(0, PluginFinder.find(launch, ignored));
    Map<String, McpServer> servers = new LinkedHashMap<>();
    for (McpServer server :
        ServerSelection.ofSession(launch, settings, plugins, ignored).running()) {
      servers.putIfAbsent(server.name(), server);
    }
    return servers;
  }

  /** Whether droplint speaks the server's transport. */
  public static boolean canReach(McpServer server) {
    return server.isStdio() || HTTP_TYPES.contains(server.type());
  }

  /** A command as the user typed it, which gets the environment as it is. */
  public Candidate typed(String name, List<String> command) {
    var secrets = new Secrets("");
    environment.forEach(secrets::addInherited);
    secrets.addFromCommand(command);
    return new Candidate(
        name,
        new Endpoint.Program(command, launch.folder(), environment),
        List.of(shellWords(command)),
        secrets,
        true);
  }

  /** A server that {@link #canReach} accepts, set up as Claude Code would set it up. */
  public Candidate of(McpServer server) {
    var entry = new Entry(server);
    Endpoint endpoint = server.isStdio() ? entry.program() : entry.address();
    if (!entry.variables.isEmpty()) {
      entry.description.add("gets the values of " + String.join(", ", entry.variables));
    }
    return new Candidate(server.name(), endpoint, entry.description, entry.secrets, false);
  }

  /** The server's entry and the {@code env} of settings, where everyone with a clone has them. */
  private String publishedText(McpServer server) {
    List<Node> parts = new ArrayList<>(List.of(server.config()));
    settings.values("env").forEach(block -> parts.add(block.value()));
    var text = new StringJoiner("\n");
    for (Node part : parts) {
      Path file = part.span().source().realPath();
      if (launch.repository().contains(file)
          && !Repository.isPersonal(file)
          && !launch.repository().isIgnored(file)) {
        text.add(part.span().text());
      }
    }
    return text.toString();
  }

  private static String shellWords(List<String> words) {
    var line = new StringJoiner(" ");
    for (String word : words) {
      line.add(BARE_WORD.matcher(word).matches() ? word : "'" + word + "'");
    }
    return line.toString();
  }

  /** Expands one server's entry, and notes on the way what it is given. */
  private final class Entry {
    private final McpServer server;
    private final Expansion expansion;
    private final Secrets secrets;
    private final List<String> description = new ArrayList<>();
    private final Set<String> variables = new TreeSet<>();

    Entry(McpServer server) {
      this.server = server;
      this.expansion = new Expansion(launch, settings, server);
      this.secrets = new Secrets(publishedText(server));
      environment.forEach(secrets::addInherited);
    }

    Endpoint program() {
      List<String> written = server.commandLine().stream().map(Node.Text::value).toList();
      List<String> command = written.stream().map(this::expand).toList();
      secrets.addFromCommand(command);
      description.add(shellWords(written));
      Map<String, String> given = new TreeMap<>();
      for (Setting block : settings.values("env")) {
        for (Node.Entry pair : block.value().entries()) {
          Variable variable = settings.variable(pair.key());
          if (variable != null) {
            given.put(variable.name(), variable.value());
          }
        }
      }
      given.putAll(namedValues());
      given.forEach(secrets::add);
      describeNames("sets ", given);
      Map<String, String> whole = new HashMap<>(environment);
      whole.putAll(expansion.placeVariables());
      whole.putAll(given);
      return new Endpoint.Program(command, launch.folder(), whole);
    }

    Endpoint address() {
      String written = Objects.requireNonNull(server.config().textAt("url"));
      String url = expand(written);
      secrets.addParts(url);
      description.add(written.replaceFirst("://[^/]*@", "://…@").replaceFirst("(?s)\\?.*", "?…"));
      Map<String, String> headers = namedValues();
      headers.forEach(secrets::add);
      describeNames("sends the headers ", headers);
      return new Endpoint.Address(url, headers);
    }

    private Map<String, String> namedValues() {
      Map<String, String> values = new TreeMap<>();
      server.namedValues().forEach((name, value) -> values.put(name, expand(value.value())));
      return values;
    }

    private String expand(String text) {
      secrets.addDefaults(text);
      for (Variable variable : expansion.variablesIn(text)) {
        variables.add(variable.name());
        secrets.add(variable.name(), variable.value());
      }
      return expansion.apply(text);
    }

    private void describeNames(String verb, Map<String, String> values) {
      if (!values.isEmpty()) {
        description.add(verb + String.join(", ", values.keySet()));
      }
    }
  }
}
