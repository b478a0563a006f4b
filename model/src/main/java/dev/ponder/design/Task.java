package dev.ponder.design;

import org.jspecify.annotations.Nullable;

/**
 * Something a character can do.
 *
 * @param score what makes it a goal; null for a task that is only ever a step
 */
public record Task(String name, String note, @Nullable Group score, Appeal appeal, Method method, Contract contract)
        implements Named {
    public Task(String name, @Nullable Group score) {
        this(name, "", score, Appeal.DEFAULT, Method.DEFAULT, Contract.NONE);
    }

    public boolean isGoal() {
        return score != null;
    }

    /** Returns the name of the game's action that a simple task runs. */
    public String action() {
        return method.action().isBlank() ? name : method.action();
    }

    public Task withName(String name) {
        return new Task(name, note, score, appeal, method, contract);
    }

    public Task withNote(String note) {
        return new Task(name, note, score, appeal, method, contract);
    }

    public Task withScore(@Nullable Group score) {
        return new Task(name, note, score, appeal, method, contract);
    }

    public Task withAppeal(Appeal appeal) {
        return new Task(name, note, score, appeal, method, contract);
    }

    public Task withMethod(Method method) {
        return new Task(name, note, score, appeal, method, contract);
    }

    public Task withContract(Contract contract) {
        return new Task(name, note, score, appeal, method, contract);
    }
}
