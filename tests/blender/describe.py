# Run by Blender: imports the glTF named after `--`, and writes what Blender made of it beside that, as JSON.
import json
import sys

import bpy
import numpy

# Blender 3.4's importer uses a name that Debian's NumPy has dropped.
numpy.bool = bool

file = sys.argv[-1]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=file)


def describe(thing):
    world = thing.matrix_world
    described = {
        "type": thing.type,
        "parent": thing.parent and thing.parent.name,
        "origin": list(world.translation),
        "axes": [list(axis) for axis in world.to_3x3().col],
        "data": thing["manyhands"].to_dict() if "manyhands" in thing else None,
    }
    if thing.type == "MESH":
        mesh = thing.data
        uvs = mesh.uv_layers.active
        described["triangles"] = [
            [
                {"at": list(world @ mesh.vertices[mesh.loops[loop].vertex_index].co), "uv": uvs and list(uvs.data[loop].uv)}
                for loop in polygon.loop_indices
            ]
            for polygon in mesh.polygons
        ]
    return described


with open(file + ".json", "w") as out:
    json.dump({thing.name: describe(thing) for thing in bpy.context.scene.objects}, out, default=lambda array: array.to_list())
