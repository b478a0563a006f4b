#nullable enable

using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// A copy of the real state from which a plan starts, and the candidates of each pick, found when first needed.
    /// </summary>
    internal sealed class InitialState
    {
        public readonly BlackboardCopies Boards;

        /// <summary>It changes whenever the values may have.</summary>
        public int Version;

        /// <summary>How many slots there were before any pick was asked about.</summary>
        public int Seeded;

        private readonly Budget work;
        private readonly PickCandidates finder = new();
        private readonly IntStack?[] candidates;
        private readonly BitSet found = new();
        private PlanningProblem problem = null!;
        private CompiledProfile profile = CompiledProfile.None;

        public InitialState(CompiledDesign design, Budget work)
        {
            this.work = work;
            Boards = new BlackboardCopies(design);
            candidates = new IntStack[design.Picks ? design.Tasks.Length : 0];
        }

        public void Take(PlanningProblem newProblem)
        {
            problem = newProblem;
            if (!problem.SameState || !Boards.AreOf(problem.Own, problem.Target) || profile != problem.Profile)
            {
                Version++;
                profile = problem.Profile;
                Boards.Take(problem.Own, problem.Target);
                found.Clear();
                Seed(problem.Underway);
                Seed(problem.Kept);
                Seeded = Boards.Count;
            }
            problem.SameState = false;
        }

        public void CopyAnswers()
        {
            Version++;
            Boards.TakeAgain();
        }

        public void Save(StateWriter writer)
        {
            Boards.Save(writer);
            writer.Integer(Seeded);
            writer.Bits(found);
            foreach (int task in found.Numbers())
            {
                writer.Integers(candidates[task]!.Span);
            }
        }

        public void Restore(StateReader reader, PlanningProblem newProblem)
        {
            problem = newProblem;
            profile = problem.Profile;
            Version++;
            Boards.Restore(reader, problem.Own, problem.Target);
            Seeded = reader.UpTo(Boards.Count);
            reader.Bits(found, candidates.Length);
            foreach (int task in found.Numbers())
            {
                IntStack slots = candidates[task] = new IntStack();
                slots.PushAll(reader.Indices(Boards.Count));
                reader.Require(slots.Count <= CompiledPick.MaxCandidates, "a pick has too many candidates");
            }
        }

        /// <summary>Returns the slots of the candidates of a task's pick, best first.</summary>
        public IntStack Candidates(CompiledTask task)
        {
            IntStack slots = candidates[task.Index] ??= new IntStack();
            if (!found[task.Index])
            {
                found[task.Index] = true;
                slots.Clear();
                finder.Find(task, profile, problem.Own, problem.Target);
                for (int rank = 0; rank < finder.Count; rank++)
                {
                    slots.Push(Boards.SlotOf(finder[rank]));
                }
            }
            return slots;
        }

        /// <summary>Returns what a plan holds as the target of a node in that slot.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Blackboard? Picked(int slot) => slot == 0 ? null : slot > 0 ? Boards.Original(slot) : Plan.Unassigned;

        public bool Holds(CompiledCondition condition, int slot)
        {
            work.Spend(1);
            return ExpressionEvaluator.Holds(condition, Boards.Own, Boards.Target(slot), Boards.Target(0));
        }

        /// <summary>
        /// Returns whether a value is the target's when there is none, so that nothing can make it known.
        /// </summary>
        public bool Lacks(Expression value, int slot) => value.ReadsTarget && Boards.Original(slot) == null;

        private void Seed(Plan plan)
        {
            for (int node = 0; node < plan.Count; node++)
            {
                Boards.SlotOf(plan.Target(node));
            }
        }
    }
}
