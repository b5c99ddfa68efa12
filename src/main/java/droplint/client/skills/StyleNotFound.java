package droplint.client.skills;

import droplint.client.Cause;
import droplint.syntax.Span;
import java.util.List;

/**
 * The {@code outputStyle} in force selects no style.
 *
 * @param candidates the styles whose name or file differs from it only in spelling
 * @param available every name that works
 */
public record StyleNotFound(
    @Override Span span,
    String written,
    List<String> candidates,
    List<String> available,
    boolean mayBeNewer)
    implements Cause {}
