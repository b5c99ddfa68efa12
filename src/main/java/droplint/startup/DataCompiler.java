package droplint.startup;

import droplint.client.DataTable;
import droplint.syntax.Node;
import droplint.syntax.Yaml;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The build step that turns {@code rules/client} into a {@link DataTable}. */
public final class DataCompiler {
  private static final String EXTENSION = ".yaml";

  private DataCompiler() {}

  /** Takes the folder of the YAML files, and the folder of the compiled classes. */
  public static void main(String[] arguments) throws IOException {
    Map<String, Node> files = new TreeMap<>();
    try (DirectoryStream<Path> paths =
        Files.newDirectoryStream(Path.of(arguments[0]), "*" + EXTENSION)) {
      for (Path path : paths) {
        Yaml yaml = Yaml.parse(Source.decode(path, Files.readAllBytes(path)));
        if (yaml.fault() != null) {
          throw new IOException(
              path + ":" + yaml.fault().span().line() + ": " + yaml.fault().problem());
        }
        files.put(PathText.name(path).replace(EXTENSION, ""), Objects.requireNonNull(yaml.root()));
      }
    }
    Path table = Path.of(arguments[1], DataTable.RESOURCE);
    Files.createDirectories(table.getParent());
    Files.write(table, DataTable.encode(files));
  }
}
