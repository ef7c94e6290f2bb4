package dev.catwalk.runtime.log;

import java.util.Arrays;

/** Lets a line name its templates by number, since storing a reference costs a GC barrier. */
final class TemplateNumbers {
  static final int NONE = 0;

  /** None is ever forgotten, so a long session's later templates go by reference. */
  private static final int MAX = 1 << 14;

  private volatile Template[] byNumber = new Template[64];
  private volatile int count = 1;

  int numberOf(Template template) {
    int number = template.number;
    return number != NONE || count == MAX ? number : add(template);
  }

  Template get(int number) {
    return byNumber[number];
  }

  private synchronized int add(Template template) {
    int number = count;
    if (template.number == NONE && number < MAX) {
      Template[] all = number < byNumber.length ? byNumber : Arrays.copyOf(byNumber, 2 * number);
      all[number] = template;
      byNumber = all;
      count = number + 1;
      template.number = number;
    }
    return template.number;
  }
}
