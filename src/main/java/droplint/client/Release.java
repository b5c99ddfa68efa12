package droplint.client;

import org.jspecify.annotations.Nullable;

/** A Claude Code release number. */
public record Release(int major, int minor, int patch) implements Comparable<Release> {
  /** Parses {@code X.Y.Z}, or returns null. */
  public static @Nullable Release parse(String text) {
    String[] parts = text.split("\\.", -1);
    if (parts.length != 3) {
      return null;
    }
    try {
      return new Release(
          Integer.parseUnsignedInt(parts[0]),
          Integer.parseUnsignedInt(parts[1]),
          Integer.parseUnsignedInt(parts[2]));
    } catch (NumberFormatException e) {
      return null;
    }
  }

  public boolean isBefore(Release other) {
    return compareTo(other) < 0;
  }

  @Override
  public int compareTo(Release other) {
    if (major != other.major) {
      return Integer.compare(major, other.major);
    }
    return minor != other.minor
        ? Integer.compare(minor, other.minor)
        : Integer.compare(patch, other.patch);
  }

  @Override
  public String toString() {
    return major + "." + minor + "." + patch;
  }
}
