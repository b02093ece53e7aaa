"""A Blender add-on that names collision volumes and levels of detail, and exports a prop."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any

import bmesh
import bpy
from bpy_extras.io_utils import ExportHelper
from mathutils import Matrix, Vector

bl_info = {
    "name": "Hairpin props",
    "description": "Name collision volumes and levels of detail, and export a prop for Hairpin",
    "location": "3D Viewport > Sidebar > Hairpin",
    "category": "Import-Export",
    "blender": (3, 4, 0),
}

SHAPES = ("box", "sphere", "cylinder", "capsule", "mesh")
MATERIALS = ("stone", "metal", "wood", "card", "plastic", "rubber")
VOLUME = "bounding_"


def is_volume(thing: Any) -> bool:
    return bool(thing.name.lower().startswith(VOLUME))


def seen(things: Iterable[Any]) -> list[Any]:
    return [thing for thing in things if thing.type == "MESH" and not is_volume(thing)]


def bounds(things: Iterable[Any]) -> tuple[Any, Any]:
    """The corners of the world-aligned box that holds the objects, with modifiers applied."""
    graph = bpy.context.evaluated_depsgraph_get()
    points = [
        thing.matrix_world @ vertex.co
        for thing in things
        for vertex in thing.evaluated_get(graph).data.vertices
    ]
    if not points:
        raise ValueError("There is no mesh, apart from collision volumes.")
    return Vector(map(min, zip(*points))), Vector(map(max, zip(*points)))


def name_as_volume(thing: Any, scene: Any) -> None:
    """Names an object as a collision volume, from the sidebar's settings and an unused id."""
    if scene.hairpin_shape == "mesh" and scene.hairpin_mass > 0:
        raise ValueError("Only a static prop may collide as a mesh. Set the mass to 0.")
    taken = {other.name.split("_")[-1] for other in bpy.data.objects if other != thing}
    number = next(each for each in range(1, len(taken) + 2) if str(each) not in taken)
    hectograms = max(round(10 * scene.hairpin_mass), 1 if scene.hairpin_mass > 0 else 0)
    thing.name = f"{VOLUME}{scene.hairpin_shape}_{scene.hairpin_material}_{hectograms}_{number}"
    thing.display_type = "WIRE"
    thing.hide_render = True


def unit_shape(shape: str) -> Any:
    """A mesh that fills the cube of side 1."""
    made = bmesh.new()
    if shape == "box":
        bmesh.ops.create_cube(made, size=1)
    elif shape == "sphere":
        bmesh.ops.create_uvsphere(made, u_segments=16, v_segments=8, radius=0.5)
    else:
        bmesh.ops.create_cone(made, cap_ends=True, segments=16, radius1=0.5, radius2=0.5, depth=1)
    mesh = bpy.data.meshes.new(shape)
    made.to_mesh(mesh)
    made.free()
    return mesh


def find_textures() -> list[str]:
    """Finds moved textures under the .blend file's folder. Returns those still missing."""
    lost = []
    for image in bpy.data.images:
        if image.source != "FILE" or image.packed_file or not image.users:
            continue
        if Path(bpy.path.abspath(image.filepath)).is_file():
            continue
        name = PureWindowsPath(image.filepath.removeprefix("//")).name
        nearby = Path(bpy.data.filepath).parent.rglob("*") if bpy.data.filepath else iter(())
        found = next((path for path in nearby if path.name.lower() == name.lower()), None)
        if found:
            image.filepath = bpy.path.relpath(str(found))
            image.reload()
        else:
            lost.append(name)
    return lost


@contextmanager
def standing_at_origin(scene: Any) -> Iterator[None]:
    """Temporarily scales the scene to metres, and centres the model's base on the origin."""
    low, high = bounds(seen(scene.objects))
    foot = Vector(((low.x + high.x) / 2, (low.y + high.y) / 2, low.z))
    metres = scene.unit_settings.scale_length * scene.hairpin_scale
    roots = [thing for thing in scene.objects if thing.parent is None]
    stand = bpy.data.objects.new("prop", None)
    scene.collection.objects.link(stand)
    stand.matrix_world = Matrix.Scale(metres, 4) @ Matrix.Translation(-foot)
    try:
        for thing in roots:
            thing.parent = stand
        bpy.context.view_layer.update()
        yield
    finally:
        for thing in roots:
            thing.parent = None
        bpy.data.objects.remove(stand)
        bpy.context.view_layer.update()


class Step:
    """An operator whose ValueError is shown as a message."""

    bl_options = {"REGISTER", "UNDO"}
    bl_idname: str
    report: Any

    def act(self, context: Any) -> None:
        raise NotImplementedError

    def execute(self, context: Any) -> set[str]:
        try:
            self.act(context)
        except ValueError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        return {"FINISHED"}


class AddVolume(Step, bpy.types.Operator):
    """Add a collision volume that fits round the selected meshes"""

    bl_idname = "hairpin.add_volume"
    bl_label = "Fit a volume to the selection"

    def act(self, context: Any) -> None:
        if context.scene.hairpin_shape == "mesh":
            raise ValueError("Model a simple mesh yourself, and mark that as a volume.")
        low, high = bounds(seen(context.selected_objects))
        volume = bpy.data.objects.new("volume", unit_shape(context.scene.hairpin_shape))
        volume.location = (low + high) / 2
        volume.scale = [max(side, 1e-3) for side in high - low]
        context.collection.objects.link(volume)
        name_as_volume(volume, context.scene)


class MarkVolume(Step, bpy.types.Operator):
    """Name the selected objects as collision volumes"""

    bl_idname = "hairpin.mark_volume"
    bl_label = "Mark the selection as volumes"

    def act(self, context: Any) -> None:
        for thing in context.selected_objects:
            name_as_volume(thing, context.scene)


class MarkLevel(Step, bpy.types.Operator):
    """Name the selected meshes as a level of detail of the part"""

    bl_idname = "hairpin.mark_level"
    bl_label = "Mark the selection as this level"

    def act(self, context: Any) -> None:
        scene = context.scene
        for thing in seen(context.selected_objects):
            own = re.sub(r"(?i)_lod_\d+.*|\.\d{3}$", "", thing.name)
            thing.name = f"{scene.hairpin_part or own}_LOD_{scene.hairpin_level}"


class ExportProp(Step, bpy.types.Operator, ExportHelper):
    """Export the scene as one file, in metres, standing on its origin, with its textures"""

    bl_idname = "hairpin.export_prop"
    bl_label = "Export for Hairpin"
    bl_options = {"REGISTER"}
    filename_ext = ".glb"

    def act(self, context: Any) -> None:
        for name in find_textures():
            self.report({"WARNING"}, f"The texture {name} was not found.")
        with standing_at_origin(context.scene):
            bpy.ops.export_scene.gltf(
                filepath=self.filepath,
                export_format="GLB",
                export_apply=True,
                export_animations=False,
                use_active_scene=True,
            )


class Sidebar(bpy.types.Panel):
    bl_idname = "VIEW3D_PT_hairpin"
    bl_label = bl_category = "Hairpin"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"

    def draw(self, context: Any) -> None:
        for settings, operators in (
            (("shape", "material", "mass"), (AddVolume, MarkVolume)),
            (("part", "level"), (MarkLevel,)),
            (("scale",), (ExportProp,)),
        ):
            box = self.layout.box()
            for name in settings:
                box.prop(context.scene, "hairpin_" + name)
            for operator in operators:
                box.operator(operator.bl_idname)


def choices(names: Iterable[str]) -> list[tuple[str, str, str]]:
    return [(name, name.title(), "") for name in names]


CLASSES = (AddVolume, MarkVolume, MarkLevel, ExportProp, Sidebar)
SETTINGS = {
    "shape": bpy.props.EnumProperty(name="Shape", items=choices(SHAPES)),
    "material": bpy.props.EnumProperty(name="Material", items=choices(MATERIALS)),
    "mass": bpy.props.FloatProperty(name="Mass (kg)", description="0 is static", min=0, max=20000),
    "part": bpy.props.StringProperty(name="Part", description="Empty keeps each object's name"),
    "level": bpy.props.IntProperty(name="Level of detail", description="0 is finest", min=0, max=2),
    "scale": bpy.props.FloatProperty(name="Scale", default=1, min=1e-4, max=1e4),
}


def register() -> None:
    for name, setting in SETTINGS.items():
        setattr(bpy.types.Scene, "hairpin_" + name, setting)
    for each in CLASSES:
        bpy.utils.register_class(each)


def unregister() -> None:
    for each in CLASSES:
        bpy.utils.unregister_class(each)
    for name in SETTINGS:
        delattr(bpy.types.Scene, "hairpin_" + name)
