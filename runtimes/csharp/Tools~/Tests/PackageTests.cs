#nullable enable

using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Ponder.Tests
{
    /// <summary>What Unity asks of a package that is installed from git.</summary>
    internal static class PackageTests
    {
        public static void EveryAssetHasAMetaFileOfItsOwn(string package)
        {
            string[] paths = Assets(package).Concat(Assets(Path.Combine(package, "Samples~"))).ToArray();
            string[] metas = paths.Where(path => Path.GetExtension(path) == ".meta").ToArray();
            var unpaired = paths.Except(metas).Select(path => path + ".meta").ToHashSet();
            unpaired.SymmetricExceptWith(metas);
            Check.Equal(string.Join(", ", unpaired), "");
            Check.Equal(metas.Select(meta => File.ReadLines(meta).ElementAt(1)).Distinct().Count(), metas.Length);
        }

        /// <summary>Unity passes over names that begin with a dot or end with a tilde.</summary>
        private static IEnumerable<string> Assets(string folder) =>
            Directory.GetFileSystemEntries(folder)
                .Where(path => Path.GetFileName(path)[0] != '.' && path[^1] != '~')
                .SelectMany(path => Directory.Exists(path) ? Assets(path).Append(path) : new[] { path });
    }
}
