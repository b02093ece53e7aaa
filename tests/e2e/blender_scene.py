"""Run inside Blender: builds a sign as an untidy author would, and exports it by the add-on."""

import sys
from pathlib import Path

import bpy

ADD_ON, FOLDER = map(Path, sys.argv[sys.argv.index("--") + 1 :])


def select(thing):
    bpy.ops.object.select_all(action="DESELECT")
    thing.select_set(True)


def fit_volume(thing, shape, material, mass):
    select(thing)
    scene.hairpin_shape, scene.hairpin_material, scene.hairpin_mass = shape, material, mass
    bpy.ops.hairpin.add_volume()


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.preferences.addon_install(filepath=str(ADD_ON))
bpy.ops.preferences.addon_enable(module=ADD_ON.stem)
scene = bpy.context.scene
scene.unit_settings.scale_length = 0.01  # It is drawn in centimetres, far from the origin.
X, Y, Z = 500, -300, 40

bpy.ops.mesh.primitive_cube_add(size=1, location=(X, Y, Z + 10))
foot = bpy.context.object
foot.scale = (80, 60, 20)
fit_volume(foot, "box", "stone", 25)

bpy.ops.mesh.primitive_cylinder_add(vertices=64, radius=5, depth=160, location=(X, Y, Z + 100))
fit_volume(bpy.context.object, "cylinder", "metal", 4.5)

for level, segments in enumerate((32, 8)):
    bpy.ops.mesh.primitive_uv_sphere_add(
        segments=segments, ring_count=segments // 2, radius=25, location=(X, Y, Z + 205)
    )
    ball = bpy.context.object
    scene.hairpin_part, scene.hairpin_level = "ball", level
    bpy.ops.hairpin.mark_level()
fit_volume(ball, "sphere", "rubber", 0.7)

bpy.ops.mesh.primitive_cylinder_add(
    radius=6, depth=70, location=(X, Y, Z + 120), rotation=(0, 1.5708, 0)
)
scene.hairpin_shape, scene.hairpin_material, scene.hairpin_mass = "capsule", "wood", 1.2
bpy.ops.hairpin.mark_volume()

paint = bpy.data.materials.new("paint")
paint.use_nodes = True
picture = paint.node_tree.nodes.new("ShaderNodeTexImage")
picture.image = bpy.data.images.load(str(FOLDER / "art" / "stripes.png"))
picture.image.filepath = "C:\\Users\\author\\Desktop\\stripes.png"
shader = paint.node_tree.nodes["Principled BSDF"]
paint.node_tree.links.new(picture.outputs["Color"], shader.inputs["Base Color"])
foot.data.materials.append(paint)

bpy.ops.wm.save_as_mainfile(filepath=str(FOLDER / "sign.blend"))
before = {thing.name: thing.matrix_world.copy() for thing in scene.objects}
bpy.ops.hairpin.export_prop(filepath=str(FOLDER / "sign.glb"))
assert before == {thing.name: thing.matrix_world for thing in scene.objects}, "The scene changed."
