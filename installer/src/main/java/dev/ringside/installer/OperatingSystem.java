package dev.ringside.installer;

/** Where jpackage puts things on each system, and the icon that it wants there. */
enum OperatingSystem {
  LINUX(
      "Ringside",
      "lib/app",
      "lib/runtime",
      "",
      "ui-resources/src/main/resources/dev/ringside/ui/icons/ringside.png"),
  WINDOWS("Ringside", "app", "runtime", "", "installer/src/main/windows/ringside.ico"),
  MAC(
      "Ringside.app",
      "Contents/app",
      "Contents/runtime/Contents/Home",
      "Contents/Resources",
      "installer/src/main/mac/ringside.icns");

  final String image;
  final String jars;
  final String runtime;
  final String documents;
  final String icon;

  OperatingSystem(String image, String jars, String runtime, String documents, String icon) {
    this.image = image;
    this.jars = jars;
    this.runtime = runtime;
    this.documents = documents;
    this.icon = icon;
  }

  static OperatingSystem current() {
    String name = System.getProperty("os.name");
    return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
  }
}
