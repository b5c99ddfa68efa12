package droplint.startup;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.cli.Console;
import droplint.cli.Main;
import droplint.workspace.Packed;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads the classes that real runs need, so that the launcher can record them in a class-data
 * archive: all of droplint's own, and whatever the offline commands use on a packed sample.
 */
public final class Training {
  private static final List<String> COMMANDS =
      List.of(
          ". --color always",
          ". --format json",
          ". --format sarif",
          ". --format github",
          ". --format gitlab",
          ". --staged",
          ". --diff --unsafe-fixes",
          ". --write-baseline baseline.json",
          ". --baseline baseline.json",
          "CLAUDE.md",
          "../without-git",
          "context",
          "context --format json --touch src/app.ts --prompt @docs/style.md",
          "explain",
          "explain import-missing",
          "--help");

  private Training() {}

  /** Takes the folder to unpack the sample into. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Path folder = Path.of(arguments[0]).toAbsolutePath();
    unpackSample(folder);
    var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    for (String command : COMMANDS) {
      run(command, folder, nowhere);
    }
    loadOwnClasses();
  }

  /** The sample is one text, in which a line {@code ==> path} starts each file. */
  private static void unpackSample(Path folder) throws IOException {
    String[] files = Packed.read("training/sample.txt").text().split("(?m)^==> ", -1);
    for (int i = 1; i < files.length; i++) {
      String[] nameAndText = files[i].split("\n", 2);
      Path file = folder.resolve(nameAndText[0]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, nameAndText[1]);
    }
  }

  private static void run(String command, Path folder, PrintStream output) {
    List<String> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
    Collections.addAll(arguments, "--managed-dir", folder.resolve("managed").toString());
    // Walking the process's environment loads classes that every real run needs.
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().retainAll(List.of("PATH"));
    environment.put("HOME", folder.resolve("home").toString());
    Path project = folder.resolve("project");
    Main.run(
        arguments,
        new Console(project, environment, InputStream.nullInputStream(), output, output, false));
  }

  private static void loadOwnClasses() throws IOException, ClassNotFoundException {
    try (var jar = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.startsWith("droplint/") && name.endsWith(".class")) {
          String className = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
          Class.forName(className, false, Training.class.getClassLoader());
        }
      }
    }
  }
}
