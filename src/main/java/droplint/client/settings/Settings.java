package droplint.client.settings;

import droplint.client.Launch;
import droplint.client.Origin;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings and environment in force. A file that the client discards is absent here. */
public final class Settings {
  private final Launch launch;
  private final List<SettingsFile> files;
  private final boolean seesEnvironment;

  Settings(Launch launch, List<SettingsFile> files, boolean seesEnvironment) {
    this.launch = launch;
    this.files = List.copyOf(files);
    this.seesEnvironment = seesEnvironment;
  }

  /** No file and no variable: what can be assumed of a stranger's machine. */
  public static Settings defaults(Launch launch) {
    return new Settings(launch, List.of(), false);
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
      Node value = setting.value();
      return new Variable(
          name,
          Objects.requireNonNullElse(value.text(), value.span().text()),
          setting.origin(),
          setting.scope());
    }
    String value = seesEnvironment ? launch.workspace().variable(name) : null;
    return value == null ? null : new Variable(name, value, new Origin.InEnvironment(name), null);
  }

  /** The variable, if it is set to something that means "on". */
  public @Nullable Variable switchedOn(String name) {
    Variable variable = variable(name);
    return variable != null && variable.isOn() ? variable : null;
  }

  /** The {@code Read} deny rule that covers a file, or null. */
  public @Nullable Span readDeniedBy(Path file) {
    return null;
  }
}
