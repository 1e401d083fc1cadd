//! What all dice have in common.

use undercroft_engine::Item;

/// Of every die.
pub const FACES: usize = 6;

/// The items of a list that must have one for each face of a die.
pub fn six_faces<'m>(list: &Item<'m>) -> Option<[Item<'m>; FACES]> {
    let faces = list.list();
    if faces.len() != FACES {
        let message = format!("a die has six faces, but this has {}", faces.len());
        list.refuse(message, "list all six, repeating those that come up more often");
    }
    faces.try_into().ok()
}
