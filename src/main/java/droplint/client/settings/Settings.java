package droplint.client.settings;

import droplint.client.Launch;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.client.permissions.ReadDenials;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings and environment in force. A file or value that the client discards is absent here.
 */
public final class Settings {
  private final Launch launch;
  private final List<SettingsFile> files;
  private final boolean seesEnvironment;
  private @Nullable ReadDenials readDenials;

  Settings(Launch launch, List<SettingsFile> files, boolean seesEnvironment) {
    this.launch = launch;
    this.files = List.copyOf(files);
    this.seesEnvironment = seesEnvironment;
  }

  /** No file and no variable: what can be assumed of a stranger's machine. */
  public static Settings defaults(Launch launch) {
    return new Settings(launch, List.of(), false);
  }

  /**
   * These settings without the user's and the managed files and the environment. A loss that is
   * gone under them concerns this machine only.
   */
  public Settings withinRepository() {
    List<SettingsFile> inside = new ArrayList<>();
    for (SettingsFile file : files) {
      if (file.scope() == Scope.PROJECT || file.scope() == Scope.LOCAL) {
        inside.add(file);
      }
    }
    return new Settings(launch, inside, false);
  }

  /** Weakest first. */
  public List<SettingsFile> files() {
    return files;
  }

  /** Each file's value at a path of keys, weakest first. */
  public List<Setting> values(String... keys) {
    List<Setting> values = new ArrayList<>();
    for (SettingsFile file : files) {
      Node value = file.root().get(keys);
      if (value != null) {
        values.add(new Setting(value, file.scope()));
      }
    }
    return values;
  }

  /** The strongest value at a path of keys. */
  public @Nullable Setting value(String... keys) {
    List<Setting> values = values(keys);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  /** A variable from the strongest {@code env} block that may set it, else from the process. */
  public @Nullable Variable variable(String name) {
    Setting setting = value("env", name);
    if (setting != null) {
      return new Variable(
          name, EnvValues.asText(setting.value()), setting.origin(), setting.scope());
    }
    String value = seesEnvironment ? launch.workspace().variable(name) : null;
    return value == null ? null : new Variable(name, value, new Origin.InEnvironment(name), null);
  }

  /** The variable, if it is set to something that means "on". */
  public @Nullable Variable switchedOn(String name) {
    Variable variable = variable(name);
    return variable != null && variable.isOn() ? variable : null;
  }

  /** The model that is asked for, or null for the client's default. */
  public @Nullable Model model() {
    if (launch.model() != null) {
      return new Model(launch.model(), null);
    }
    Variable variable = variable("ANTHROPIC_MODEL");
    if (variable != null && !variable.value().isEmpty()) {
      return new Model(variable.value(), variable.origin());
    }
    Setting setting = value("model");
    return setting != null && setting.value() instanceof Node.Text id
        ? new Model(id.value(), setting.origin())
        : null;
  }

  /** The {@code Read} deny rule that covers a file, or null. */
  public @Nullable Span readDeniedBy(Path file) {
    if (readDenials == null) {
      readDenials = new ReadDenials(launch, PermissionRules.inForce(launch, this));
    }
    return readDenials.covering(file);
  }
}
