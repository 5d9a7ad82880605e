import { connectToPage, Director, Scene } from 'copra';
import { startWheels } from './wheels.ts';

const director = new Director({ view: await connectToPage() });
director.setClearColor({ r: 44, g: 32, b: 60 });
const scene = new Scene();
director.runWithScene(scene);
startWheels(scene, 'In a worker');
