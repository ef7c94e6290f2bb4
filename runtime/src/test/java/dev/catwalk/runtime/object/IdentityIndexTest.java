package dev.catwalk.runtime.object;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdentityIndexTest {
  @Test
  void findsExactlyTheObjectsThatHaveBeenAddedAndNotRemoved() {
    Random random = new Random(7);
    IndexTable table = new IndexTable(Integer.MAX_VALUE);
    IdentityIndex index = new IdentityIndex(table);
    TrackedClass type = new TrackedClass(Object.class, "Object", new long[1]);
    Object[] objects = Stream.generate(Object::new).limit(5000).toArray();
    TrackedObject[] model = new TrackedObject[objects.length];
    for (int step = 0; step < 200_000; step++) {
      int i = random.nextInt(objects.length);
      assertThat(index.find(objects[i])).isSameAs(model[i]);
      if (model[i] == null) {
        model[i] = table.add(objects[i], type, null, 0);
        index.add(model[i], objects[i]);
      } else if (random.nextBoolean()) {
        index.remove(model[i]);
        table.remove(List.of(model[i]));
        model[i] = null;
      }
    }
  }
}
