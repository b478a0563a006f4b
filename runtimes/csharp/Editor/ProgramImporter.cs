#nullable enable

using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Ponder.Unity
{
    /// <summary>Imports a <c>.program</c> file, and reports one that no game could load.</summary>
    [ScriptedImporter(1, "program")]
    public sealed class ProgramImporter : ScriptedImporter
    {
        /// <inheritdoc/>
        public override void OnImportAsset(AssetImportContext ctx)
        {
            byte[] bytes = File.ReadAllBytes(ctx.assetPath);
            try
            {
                foreach (string warning in new Brain<object>(bytes, ctx.assetPath).Warnings)
                {
                    ctx.LogImportWarning(warning);
                }
            }
            catch (DesignException e)
            {
                ctx.LogImportError(e.Message);
                return;
            }
            PonderProgram program = ScriptableObject.CreateInstance<PonderProgram>();
            program.Bytes = bytes;
            ctx.AddObjectToAsset("program", program);
            ctx.SetMainObject(program);
        }
    }
}
