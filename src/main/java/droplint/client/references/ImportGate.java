package droplint.client.references;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.references.ImportCause.Unreadable;
import droplint.client.settings.Settings;
import droplint.syntax.AtPath;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Encoding;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether an existing file gets through as an import. */
final class ImportGate {
  private final Launch launch;
  private final Settings settings;

  ImportGate(Launch launch, Settings settings) {
    this.launch = launch;
    this.settings = settings;
  }

  /**
   * What keeps a file out, or null.
   *
   * @param route the imports that lead to the importing file
   */
  @Nullable ReferenceCause obstacle(Span reference, Path file, Scope scope, List<Span> route) {
    ClientData data = launch.data();
    if (!Imports.acceptsExtension(data, file)) {
      String extension = AtPath.extensionOf(PathText.name(file));
      return new ImportCause.ExtensionRefused(reference, file, extension);
    }
    if (launch.workspace().size(file) > maxBytes()) {
      return unreadable(reference, file, Unreadable.Reason.TOO_LARGE, null);
    }
    if (route.size() >= data.number("references.importMaxDepth")) {
      return new ImportCause.TooDeep(reference, file, List.copyOf(route));
    }
    Path real = Lookup.real(launch, file);
    // Both the name and what it links to must be inside.
    Path farther = real.startsWith(launch.folder()) ? file : real;
    if (!farther.startsWith(launch.folder()) && needsApproval(scope)) {
      return new ImportCause.NeedsApproval(
          reference, farther, launch.folder(), ImportCause.NeedsApproval.Outlook.WAITS);
    }
    Span rule = Imports.denialOf(launch, settings, file, scope);
    return rule == null ? null : new ReadDenied(reference, file, rule);
  }

  /** Whether a file of this scope must have approval to import from outside the start folder. */
  boolean needsApproval(Scope scope) {
    if (scope == Scope.USER) {
      return false;
    }
    Node state = launch.projectState();
    return !(state != null
        && state.get("hasClaudeMdExternalIncludesApproved") instanceof Node.Bool approved
        && approved.value());
  }

  /** Why a file that loads arrives as noise, or null. */
  @Nullable Unreadable garbling(Span reference, Source file) {
    if (file.encoding().isUtf16()) {
      return unreadable(
          reference, file.path(), Unreadable.Reason.UTF_16, file.hasBom() ? file : null);
    }
    return file.encoding() == Encoding.INVALID_UTF_8
        ? unreadable(reference, file.path(), Unreadable.Reason.INVALID_UTF_8, null)
        : null;
  }

  Unreadable unreadable(
      Span reference, Path target, Unreadable.Reason reason, @Nullable Source convertible) {
    return new Unreadable(
        reference, target, reason, launch.workspace().size(target), maxBytes(), convertible);
  }

  private int maxBytes() {
    return launch.data().number("references.importMaxBytes");
  }
}
