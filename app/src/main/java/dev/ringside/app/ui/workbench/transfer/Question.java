package dev.ringside.app.ui.workbench.transfer;

import java.util.List;

/** What a file leaves open. Nothing is imported until the user has chosen one of the answers. */
record Question(String text, List<Answer> answers) {
  static final Question NONE = new Question("", List.of());

  record Answer(String label, Runnable choose) {}
}
