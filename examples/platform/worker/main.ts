import { connectToPage, Director } from 'copra';
import { startWheels } from './wheels.ts';

const director = new Director({ view: await connectToPage() });
startWheels(director, 'In a worker', { r: 44, g: 32, b: 70 });
