package patrol

import kotlin.coroutines.*

val sleepers = ArrayDeque<Continuation<Unit>>()

class Guard<T : CharSequence> {
    fun <R : T> carry(item: R, count: Int = 1): List<R> = List(count) { item }

    /** The JVM enters this method anew each time that it resumes. */
    suspend fun patrol(rounds: Int): Int {
        repeat(rounds) { rest() }
        return rounds
    }

    private suspend fun rest() = suspendCoroutine { sleepers.add(it) }
}

fun play(): List<Any> {
    val guard = Guard<String>()
    val results = guard.carry("sword").toMutableList<Any>()
    suspend { guard.patrol(2) }
        .startCoroutine(Continuation(EmptyCoroutineContext) { results.add(it.getOrThrow()) })
    while (sleepers.isNotEmpty()) {
        sleepers.removeFirst().resume(Unit)
    }
    return results
}
