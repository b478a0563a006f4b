#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>Scores considerations and groups.</summary>
    internal static class TermScoring
    {
        /// <summary>
        /// Scores a group without asking the game. A consideration that would have to counts at its best, as a guess.
        /// </summary>
        public static double Bound(
            Branch group, double floor, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            own.Bounding = true;
            double most = ScoreUnlessBelow(group, floor, own, target, goalTarget);
            own.Bounding = false;
            return most;
        }

        /// <summary>
        /// Returns a group's score, or perhaps 0 if that is below the floor. Nothing is asked once it is sure to be.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double ScoreUnlessBelow(
            Branch group, double floor, Blackboard own, Blackboard? target, Blackboard? goalTarget) =>
            group.Curve == null
                ? Combine(group, floor, own, target, goalTarget)
                : Score(group, own, target, goalTarget);

        private static double Score(Term term, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            if (term is Leaf leaf)
            {
                double x = ExpressionEvaluator.Component(leaf.Value, 0, own, target, goalTarget);
                return own.Missed ? Guess(leaf.Curve, own) : ResponseCurves.Score(leaf.Curve, x);
            }
            var group = (Branch)term;
            int guesses = own.Guesses;
            double combined = Combine(group, 0, own, target, goalTarget);
            if (group.Curve == null)
            {
                return combined;
            }
            // A curve may turn a low score into a high one.
            return own.Guesses != guesses ? Guess(group.Curve, own) : ResponseCurves.Score(group.Curve, combined);
        }

        private static double Guess(CompiledCurve curve, Blackboard own)
        {
            own.Missed = false;
            own.Guesses++;
            return Math.Max(curve.Low, curve.High);
        }

        private static double Combine(
            Branch group, double floor, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            Combiner combiner = group.Combiner;
            CompiledMember[] members = group.Members;
            bool hasVeto = combiner is <= Combiner.Geometric or Combiner.Min;
            // A geometric mean rises again when its root is taken.
            double least = !hasVeto ? 0 : floor > 0 && combiner != Combiner.Geometric ? floor : double.Epsilon;
            double total = hasVeto ? 1 : 0;
            for (int i = 0; i < members.Length; i++)
            {
                ref readonly CompiledMember member = ref members[i];
                // A check is often mispredicted, and then costs as much as a few members that only read a number.
                if (((member.Slot < 0 && member.Cell < 0) || (i & 3) == 3) && total < least)
                {
                    return 0;
                }

                double x = Blackboard.Unasked;
                if (member.Slot >= 0)
                {
                    x = own.Numbers[member.Slot];
                }
                else if (member.Cell >= 0 && own.Cache.Has(member.Cell, own.Version, null))
                {
                    x = own.Cache[member.Cell];
                }

                double score = x == Blackboard.Unasked
                    ? Score(member.Term, own, target, goalTarget)
                    : ResponseCurves.Score(member, x);
                total = Add(combiner, total, score, member.Weight, members.Length);
            }
            if (members.Length == 0)
            {
                return 1;
            }

            total = combiner == Combiner.Geometric
                ? Math.Pow(total, 1.0 / members.Length)
                : combiner == Combiner.Mean ? total / group.TotalWeight : total;
            return total > 0 ? (total < 1 ? total : 1) : 0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Add(Combiner combiner, double total, double score, double weight, int members)
        {
            if (combiner is Combiner.Product or Combiner.Geometric)
            {
                return total * score;
            }

            if (combiner is Combiner.Mean or Combiner.Sum)
            {
                return total + weight * score;
            }

            if (combiner == Combiner.Compensated)
            {
                return total * (score + (1 - score) * (1 - 1.0 / members) * score);
            }

            return combiner == Combiner.Min ? Math.Min(total, score) : Math.Max(total, score);
        }
    }
}
