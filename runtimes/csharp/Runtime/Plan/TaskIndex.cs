#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// Tables about a design's tasks and conditions that do not depend on the state. All planners of a design share
    /// them.
    /// </summary>
    internal sealed class TaskIndex
    {
        public readonly CompiledDesign Design;
        public readonly CompiledTask[] Tasks;

        /// <summary>Whether a step or option, at any depth, has effects.</summary>
        public readonly bool[] ChangesInside;

        /// <summary>Whether nothing in the task's tree has needs or effects.</summary>
        public readonly bool[] Inert;
        public readonly bool[] InHelperTree;

        /// <summary>The values that some task makes a promise about, each once.</summary>
        public readonly Expression[] PromisedValues;

        /// <summary>For each condition, the position of its value among those, or -1.</summary>
        public readonly int[] PromisedValue;

        /// <summary>For each input, the positions of the promised values that read it.</summary>
        public readonly int[][] PromisedValuesReading;

        /// <summary>Each promise, and the inputs of its value that the task which makes it changes.</summary>
        public readonly List<(Postcondition Said, BitSet ChangedInputs)> Promises = new();

        /// <summary>For each task, the positions of its promises among those. Equal promises share one.</summary>
        public readonly int[][] PromisesOf;

        /// <summary>For each input, the tasks that have an effect on it.</summary>
        public readonly int[][] Changers;

        /// <summary>For each condition, the tasks whose picks can give it its target.</summary>
        public readonly int[][] PicksAbove;

        /// <summary>The conditions of helpers that have the target of whichever task they serve.</summary>
        public readonly BitSet OfServedTarget = new();

        private readonly double[] leastSteps;
        private readonly double[] leastTasks;

        /// <summary>Whether a task reads or changes its target, or a task within it does that has the same.</summary>
        private readonly bool[] usesTarget;
        private readonly BitSet addedTo = new();
        private readonly int[]?[] contributors;

        public TaskIndex(CompiledDesign design)
        {
            Design = design;
            Tasks = design.Tasks;
            usesTarget = new bool[Tasks.Length];
            leastSteps = new double[Tasks.Length];
            leastTasks = new double[Tasks.Length];
            ChangesInside = new bool[Tasks.Length];
            Inert = new bool[Tasks.Length];
            InHelperTree = new bool[Tasks.Length];
            contributors = new int[design.Conditions.Length][];
            foreach (CompiledTask task in Tasks)
            {
                Measure(task.Index);
                if (task.IsHelper)
                {
                    MarkHelperTree(task.Index);
                }

                foreach (CompiledEffect effect in task.Effects)
                {
                    addedTo[effect.Input.Index] |= effect.Adds;
                }
            }
            var numbers = new Dictionary<string, int>();
            PromisesOf = Tasks.Select(task => task.Promises.Select(said => NumberOf(said, task, numbers)).ToArray())
                .ToArray();
            PromisedValues = Promises.Select(promise => promise.Said.Value).Distinct().ToArray();
            var positions = Enumerable.Range(0, PromisedValues.Length).ToDictionary(i => PromisedValues[i]);
            PromisedValue = design.Conditions.Select(condition => positions.GetValueOrDefault(condition.Value, -1))
                .ToArray();
            PromisedValuesReading = ByInput(PromisedValues.Select(value => value.Reads));
            Changers = ByInput(Tasks.Select(task => task.Effects.Select(effect => effect.Input).Distinct()));
            var helperTrees = new BitSet();
            foreach (CompiledTask task in Tasks.Where(task => design.Picks && task.IsHelper && task.Pick == null))
            {
                AddSameTarget(task, helperTrees, OfServedTarget);
            }

            PicksAbove = Invert(Tasks.Select(ConditionsOnPick).ToArray(), design.Conditions.Length, new Arena());
        }

        /// <summary>
        /// Takes lists of numbers below a bound, and returns for each number the positions of the lists that have it.
        /// </summary>
        public static int[][] Invert(int[][] lists, int bound, Arena arena)
        {
            int[] counts = arena.TakeArray<int>(bound);
            foreach (int[] list in lists)
            {
                foreach (int number in list)
                {
                    counts[number]++;
                }
            }

            int[][] inverse = arena.TakeArray<int[]>(bound);
            for (int number = 0; number < bound; number++)
            {
                inverse[number] = arena.TakeArray<int>(counts[number]);
            }

            for (int i = lists.Length - 1; i >= 0; i--)
            {
                foreach (int number in lists[i])
                {
                    inverse[number][--counts[number]] = i;
                }
            }

            return inverse;
        }

        /// <summary>Returns whether the end of a task could turn a condition from false to true.</summary>
        public static bool Achieves(CompiledTask task, CompiledCondition condition)
        {
            foreach (Postcondition promise in task.Promises)
            {
                if (promise.Value == condition.Value && promise.Implies(condition, 0))
                {
                    return true;
                }
            }

            foreach (CompiledEffect effect in task.Effects)
            {
                if (condition.Value.DependsOn(effect.Input) && MayAchieve(effect, condition))
                {
                    return true;
                }
            }

            return false;
        }

        public static bool HasEffect(CompiledTask task, CompiledInput? input)
        {
            foreach (CompiledEffect effect in task.Effects)
            {
                if (effect.Input == input)
                {
                    return true;
                }
            }

            return false;
        }

        /// <summary>Returns whether adding an amount moves a number towards meeting a comparison.</summary>
        public static bool Helps(double amount, Comparison op) =>
            amount != 0 && (!op.NeedsOrder() || (amount > 0) == op.AllowsAbove());

        /// <summary>
        /// Returns whether a value is the same throughout every plan, because no task changes what it reads.
        /// </summary>
        public bool IsFixed(Expression value)
        {
            foreach (CompiledInput input in value.Reads)
            {
                if (Changers[input.Index].Length > 0)
                {
                    return false;
                }
            }

            return true;
        }

        /// <summary>
        /// Returns whether a helper does the same for every target, in a design where steps can have different ones.
        /// </summary>
        public bool SuitsAnyTarget(CompiledTask helper) =>
            Design.Picks && helper.Pick == null && !usesTarget[helper.Index];

        /// <summary>
        /// Returns the tasks whose end could lead to a condition, alone or with later additions to a number.
        /// </summary>
        public int[] Contributors(CompiledCondition condition) =>
            contributors[condition.Index] ??= FindContributors(condition);

        /// <summary>Returns whether a condition is on a number that tasks add to.</summary>
        public bool IsOnCounter(CompiledCondition condition) =>
            condition.Value.Input is { } number && addedTo[number.Index];

        /// <summary>
        /// Returns whether any helper could make a difference to a condition: itself, or through the formula of an
        /// effect.
        /// </summary>
        public bool IsHelpable(CompiledCondition condition)
        {
            foreach (int task in Contributors(condition))
            {
                bool possible = InHelperTree[task];
                foreach (CompiledEffect effect in Tasks[task].Effects)
                {
                    possible |= !IsFixed(effect.Value);
                }

                if (possible)
                {
                    return true;
                }
            }
            return false;
        }

        /// <summary>Returns whether a plan that holds that much already has room for a task.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Fits(int task, int steps, int size) =>
            steps + leastSteps[task] <= Planner.MaxSteps && size + leastTasks[task] <= Planner.MaxTasks;

        private static bool MayAchieve(CompiledEffect effect, CompiledCondition condition)
        {
            if (!effect.IsConstant || condition.IsFormula)
            {
                return true;
            }

            double number = effect.Value.Constant[0];
            return !double.IsNaN(number)
                && (
                    condition.Value.Input == null
                        || (effect.Adds ? Helps(number, condition.Op) : condition.Accepts(number)));
        }

        private static bool UsesOwnTarget(CompiledTask task) =>
            task.Needs.Concat(task.Post).Any(condition => !condition.OfGoalTarget && condition.Value.ReadsOwnTarget)
                || task.Effects.Any(effect => PredictedState.SlotOf(effect, 1) == 1 || effect.Value.ReadsOwnTarget);

        private int[][] ByInput(IEnumerable<IEnumerable<CompiledInput>> lists) =>
            Invert(
                lists.Select(list => list.Select(input => input.Index).ToArray()).ToArray(),
                Design.Inputs.Length,
                new Arena());

        private int[] FindContributors(CompiledCondition condition) =>
            condition.Value.Reads.SelectMany(input => Changers[input.Index])
                .Distinct()
                .Where(task => Contributes(Tasks[task], condition))
                .ToArray();

        private bool Contributes(CompiledTask task, CompiledCondition condition) =>
            Achieves(task, condition)
                || (
                    IsOnCounter(condition)
                        && task.Effects.Any(
                            effect =>
                                effect.Input == condition.Value.Input && (!effect.Adds || ChangesInside[task.Index])));

        private int[] ConditionsOnPick(CompiledTask task)
        {
            var conditions = new BitSet();
            if (task.Pick != null)
            {
                AddSameTarget(task, new BitSet(), conditions);
            }

            return conditions.Numbers().ToArray();
        }

        /// <summary>
        /// Adds the conditions on a task's target, and those of the tasks within it that have the same.
        /// </summary>
        private void AddSameTarget(CompiledTask task, BitSet seen, BitSet conditions)
        {
            seen[task.Index] = true;
            foreach (CompiledCondition condition in task.Needs)
            {
                conditions[condition.Index] = PredictedState.SlotOf(condition, 1) == 1;
            }

            foreach (int child in task.Children)
            {
                if (Tasks[child].Pick == null && !seen[child])
                {
                    AddSameTarget(Tasks[child], seen, conditions);
                }
            }
        }

        private void Measure(int index)
        {
            if (leastTasks[index] > 0)
            {
                return;
            }

            CompiledTask task = Tasks[index];
            usesTarget[index] = Design.Picks && UsesOwnTarget(task);
            Inert[index] = task.Needs.Length == 0 && task.Effects.Length == 0;
            bool choice = task.Kind == TaskKind.Abstract;
            double steps = choice ? double.PositiveInfinity : 0;
            double size = steps;
            foreach (int child in task.Children)
            {
                Measure(child);
                steps = choice ? Math.Min(steps, leastSteps[child]) : steps + leastSteps[child];
                size = choice ? Math.Min(size, leastTasks[child]) : size + leastTasks[child];
                ChangesInside[index] |= ChangesInside[child] || Tasks[child].Effects.Length > 0;
                Inert[index] &= Inert[child];
                usesTarget[index] |= usesTarget[child] && Tasks[child].Pick == null;
            }
            leastSteps[index] = task.Kind == TaskKind.Simple ? 1 : steps;
            leastTasks[index] = size + 1;
        }

        private void MarkHelperTree(int task)
        {
            if (!InHelperTree[task])
            {
                InHelperTree[task] = true;
                foreach (int child in Tasks[task].Children)
                {
                    MarkHelperTree(child);
                }
            }
        }

        private int NumberOf(Postcondition said, CompiledTask task, Dictionary<string, int> numbers)
        {
            var changed = new BitSet();
            foreach (CompiledInput input in said.Value.Reads)
            {
                changed[input.Index] = HasEffect(task, input);
            }

            string key = string.Join(
                ",", said.Conditions.Select(condition => condition.Index).Append(-1).Concat(changed.Numbers()));
            if (numbers.TryAdd(key, Promises.Count))
            {
                Promises.Add((said, changed));
            }

            return numbers[key];
        }
    }
}
